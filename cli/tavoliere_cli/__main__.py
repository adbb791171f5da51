# Not relative: a process in which a bot thinks runs this file outside its package.
from tavoliere_cli import main

if __name__ == "__main__":
    raise SystemExit(main())
