// What browsers offer beyond TypeScript's own list for pages.

interface FileSystemHandle {
  queryPermission(wanted: { mode: "read" | "readwrite" }): Promise<PermissionState>;
  requestPermission(wanted: { mode: "read" | "readwrite" }): Promise<PermissionState>;
}

interface FileSystemDirectoryHandle {
  values(): AsyncIterable<FileSystemDirectoryHandle | FileSystemFileHandle>;
}

interface DataTransferItem {
  getAsFileSystemHandle(): Promise<FileSystemDirectoryHandle | FileSystemFileHandle | null>;
}

declare function showDirectoryPicker(): Promise<FileSystemDirectoryHandle>;
declare function showOpenFilePicker(options: { multiple: boolean }): Promise<FileSystemFileHandle[]>;

/** In workers alone. */
declare class FileReaderSync {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}
