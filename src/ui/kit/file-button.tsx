import type { JSX } from 'solid-js';
import { Icon, type IconName } from './icon';

interface FileButtonProps {
  label: string;
  icon: IconName;
  primary?: boolean;
  multiple?: boolean;
  /** Only for photos: an unknown extension such as .gcs would grey files out on iOS. */
  accept?: 'image/*';
  onFiles: (files: [File, ...File[]]) => unknown;
}

export function FileButton(props: FileButtonProps): JSX.Element {
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    const [first, ...others] = input.files ?? [];
    // Emptied, so that choosing the same file again is a change.
    input.value = '';
    if (first) props.onFiles([first, ...others]);
  };
  return (
    <label class="button file-button" classList={{ primary: props.primary }}>
      <input class="covering" type="file" multiple={props.multiple} accept={props.accept} onChange={choose} />
      <Icon name={props.icon} />
      {props.label}
    </label>
  );
}
