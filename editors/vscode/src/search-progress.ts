// Shows a search that can be cancelled as a notification with its Cancel button in view. The client
// library would put it in the status bar, where Cancel is two clicks away.

import * as vscode from "vscode";
import {
  type BaseLanguageClient,
  type Middleware,
  type ProgressToken,
  State,
  WorkDoneProgressCancelNotification,
} from "vscode-languageclient";

interface Search {
  progress: vscode.Progress<{ message?: string; increment?: number }>;
  percentage: number;
  end: () => void;
}

export function showSearches(
  currentClient: () => BaseLanguageClient | undefined,
): Middleware["handleWorkDoneProgress"] {
  const searches = new Map<ProgressToken, Search>();
  return (token, step, next) => {
    const [client, search] = [currentClient(), searches.get(token)];
    if (step.kind === "begin" && step.cancellable && client) {
      const options = { location: vscode.ProgressLocation.Notification, title: step.title, cancellable: true };
      void vscode.window.withProgress(options, async (progress, cancellation) => {
        cancellation.onCancellationRequested(() =>
          client.sendNotification(WorkDoneProgressCancelNotification.type, { token }),
        );
        const stopped = client.onDidChangeState(
          ({ newState }) => newState === State.Stopped && searches.get(token)?.end(),
        );
        await new Promise<void>((end) => searches.set(token, { progress, percentage: 0, end }));
        stopped.dispose();
        searches.delete(token);
      });
    } else if (step.kind === "report" && search) {
      const percentage = step.percentage ?? search.percentage;
      search.progress.report({ message: step.message, increment: percentage - search.percentage });
      search.percentage = percentage;
    } else {
      search?.end();
      next(token, step);
    }
  };
}
