observe_sources += files('chrome.c', 'jsonl.c', 'text.c', 'trace.c')
