#!/usr/bin/env python
from drafthall.cli import main

if __name__ == "__main__":
    main()
