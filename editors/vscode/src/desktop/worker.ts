import { parentPort } from "node:worker_threads";

import { serve } from "../../../shared/server/serve";

parentPort?.on(
  "message",
  serve((message) => parentPort?.postMessage(message)),
);
