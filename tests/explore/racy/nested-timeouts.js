// Two short waits race one longer wait.
setTimeout(() => setTimeout(() => console.log('nested'), 5), 5);
setTimeout(() => console.log('single'), 11);
