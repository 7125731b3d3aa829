"""The Tortoise as a rival: how he races, and the trouble that he throws."""
