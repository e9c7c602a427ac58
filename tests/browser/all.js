// Runs the studio's browser tests, or those whose names hold the argument.
require("./drawing");
require("./seeing");
require("./playing");
require("./filing");
require("./opening");
require("./scenario").playAll(process.argv[2]);
