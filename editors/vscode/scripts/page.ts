// The text of the extension's page. VS Code shows a picture there only if it is on the web.

const PICTURE = /^(!\[.*])\(\.\.\/\.\.\/(.+)\)\n\n/gm;

/** A package that GitHub builds takes its pictures from that commit. Any other goes without. */
export function pageText(readme: string, environment: NodeJS.ProcessEnv): string {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository, GITHUB_SHA: commit } = environment;
  const isOnTheWeb = server && repository && commit;
  return readme.replace(PICTURE, isOnTheWeb ? `$1(${server}/${repository}/raw/${commit}/$2)\n\n` : "");
}
