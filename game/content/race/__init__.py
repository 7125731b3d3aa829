"""The Tortoise: how he races, gives chase and fights, and the trouble that he throws."""
