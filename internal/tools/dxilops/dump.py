# Prints the operations and enumerations of the hctdb.py that is on the path, as JSON.
import json
import sys

import hctdb

db = hctdb.db_dxil()
json.dump({"ops": list(db.get_dxil_ops()), "enums": {name: e.values for name, e in db.enum_idx.items()}}, sys.stdout, default=vars)
