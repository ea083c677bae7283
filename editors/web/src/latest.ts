/** Makes a function that gives a new signal each time, and aborts the one before. */
export function latestOnly(): () => AbortSignal {
  let controller = new AbortController();
  return () => {
    controller.abort();
    return (controller = new AbortController()).signal;
  };
}
