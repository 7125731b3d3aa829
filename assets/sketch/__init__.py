"""The programs that draw the art."""
