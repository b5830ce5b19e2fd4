"""Compiles the files that it is given, without running them."""
import os
import sys

for name in sys.argv[1:]:
    try:
        with open(name, "rb") as source:
            compile(source.read(), os.path.normpath(name), "exec")
    except (SyntaxError, ValueError) as error:
        import traceback
        sys.exit("".join(traceback.format_exception_only(type(error), error)))
