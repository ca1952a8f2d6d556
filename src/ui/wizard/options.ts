import type { Component } from 'solid-js';
import type { Choices, Kind, Target } from '../../play/model/task';
import type { TaskState } from '../../play/tasks/state';

export interface OptionsProps<K extends Kind> {
  target: Target<K>;
  choices: Choices<K>;
  choose: (choices: Partial<Choices<K>>) => void;
  state: TaskState<K>;
  /** How it would stand if these choices were made, for showing odds side by side. */
  stateWith: (choices: Partial<Choices<K>>) => TaskState<K>;
}

/** What a kind of task adds to the wizard's frame, from the top of the page down. */
export interface TaskView<K extends Kind> {
  /** The spell that it casts, which is then the page's title. */
  spellName?: (target: Target<K>) => string;
  /** What the spell does, in numbers. */
  Spell?: Component<OptionsProps<K>>;
  /** The decisions that are in sight. */
  Options?: Component<OptionsProps<K>>;
  /** How it is paid for, where there is a choice. */
  Paying?: Component<OptionsProps<K>>;
  /** The choices that seldom change, under "More options". */
  More?: Component<OptionsProps<K>>;
  /** What else can be done with its target, also under "More options", until the task begins. */
  Before?: Component<{ target: Target<K> }>;
  /** Stands in for the wizard when the address names no target. */
  Picker?: Component;
  /** Under the result, for what the task was done with. */
  After?: Component<{ targetId: string }>;
  /** Offered besides "Done" at the end. */
  Next?: Component;
}
