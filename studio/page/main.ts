// The page that `tileproof studio` serves.
import { openStudio } from "./app";
import { connect, connection } from "./engine";
import { banner } from "./notices";
import { overHttp } from "./transport";

const stopped =
  "The studio has stopped. Your unsaved work is kept: start it again, and open the address that it prints.";
connection.listen((isConnected) => banner("stopped", isConnected ? "" : stopped));
connect(overHttp);
openStudio();
