// Run by Node.js during the build, in a folder that holds `pyodide/` and `packages/`.

import { loadPyodide } from "./pyodide/pyodide.mjs";

const python = await loadPyodide();
python.mountNodeFS("/stage", process.cwd());
python.runPython(`
import sys
sys.path.append("/stage/packages")
sys.dont_write_bytecode = False
from tavoliere_web.worker.rehearsal import rehearse
rehearse("/stage")
`);
