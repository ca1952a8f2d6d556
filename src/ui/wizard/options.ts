import type { Component } from 'solid-js';
import type { Choices, Kind, Target } from '../../play/model/task';
import type { TaskState } from '../../play/tasks/state';
import type { TermId } from '../shell/term';

export interface OptionsProps<K extends Kind> {
  target: Target<K>;
  choices: Choices<K>;
  choose: (choices: Partial<Choices<K>>) => void;
  state: TaskState<K>;
  /** How it would stand if these choices were made, for showing odds side by side. */
  stateWith: (choices: Partial<Choices<K>>) => TaskState<K>;
}

/** What a kind of task adds to the wizard's frame. */
export interface TaskView<K extends Kind> {
  Options?: Component<OptionsProps<K>>;
  /** The choices that seldom change. They fold away with the GM's overrides, under a line that `stated` adds to. */
  Particulars?: Component<OptionsProps<K>>;
  stated?: (state: TaskState<K>) => string[];

  /** The spell that it casts, under whose name the result stands. */
  spellName?: (target: Target<K>) => string;
  /** The words in it that a newcomer may not know. */
  terms?: TermId[];
  /** Stands in for the wizard when the address names no target. */
  Picker?: Component;
  /** Shown until the task begins. */
  Before?: Component<{ target: Target<K> }>;

  /** Offered besides "Done" at the end. */
  Next?: Component;
}
