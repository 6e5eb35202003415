quiz_sources = []
