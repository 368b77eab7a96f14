/** What is kept with a project and never ships. Plain JSON, so that it can be stored and backed up as it is. */
export interface ProjectNotes {
  /** Keys of advice that the user has dismissed. */
  readonly dismissed?: readonly string[];
}
