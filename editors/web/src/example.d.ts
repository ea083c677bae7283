declare module "*.boggle" {
  const text: string;
  export default text;
}
