// What tool.c hands to a command's `main`. explore/explore.h says more of each member.

export interface Outcome {
  output: string;
  errors: string;
  /** Lines of JSON: see moments.h. */
  moments: string;
  ending: 'exit' | 'signal' | 'waiting' | 'cut';
  exitCode: number;
  schedule: string;
  choices: string;
  replay: string;
}

export interface Survey {
  outcomes: Outcome[];
  outcomeCount: number;
  runs: number;
  isProof: boolean;
  model: string;
  gaps: string;
  outside: string;
  notes: string;
  failure: string;
}

export interface Tool {
  /** JSON, for `quiz` alone. */
  puzzles?: string;
  optionsHelp: string;
  /** Takes an option of the search, and says whether it was one. */
  readOption(word: string): boolean;
  search(script: string[], watched: string, sharesInput: boolean, mostRuns?: number): Survey;
  /** Runs a schedule of the last search again. */
  record(schedule: string): { events: any[]; leftOut: number } | null;
}
