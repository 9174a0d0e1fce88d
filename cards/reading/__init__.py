"""Reading the files that people bring. Pure: bytes in, values or `Unreadable` out."""
