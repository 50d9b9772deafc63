"""The sources that list their own pictures and entities: the sample, a folder and URL lists."""
