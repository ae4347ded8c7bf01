#!/usr/bin/env python
from mazesite.cli import main

if __name__ == "__main__":
    main()
