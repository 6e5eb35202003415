observe_sources += files('chrome.c', 'fold.c', 'jsonl.c', 'text.c', 'trace.c')
