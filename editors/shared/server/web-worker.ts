import type { ToWorker } from "./messages";
import { serve } from "./serve";

const receive = serve((message) => postMessage(message));
self.onmessage = (event: MessageEvent<ToWorker>) => receive(event.data);
