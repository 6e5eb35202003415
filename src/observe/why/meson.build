why_sources = files('moments.c')
