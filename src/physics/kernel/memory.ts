// The kernel manages its own memory. Lists grow and never shrink, so a steady step allocates nothing.

export function allocate<T>(bytes: usize): T {
  const address = heap.alloc(bytes);
  memory.fill(address, 0, bytes);
  return changetype<T>(address);
}

export function release<T>(object: T): void {
  heap.free(changetype<usize>(object));
}

/** In blocks of 16 bytes. `memory.copy` leaves WebAssembly to do it, which for so few costs more than the copying. */
export function copyBlocks(to: usize, from: usize, bytes: usize): void {
  for (let at: usize = 0; at < bytes; at += 16) v128.store(to + at, v128.load(from + at));
}

/** Room that lasts for as long as the kernel does. */
export function scratch<T>(): T {
  return allocate<T>(offsetof<T>());
}

/** A growing list of numbers or pointers. */
@unmanaged
export class List<T> {
  data: usize = heap.alloc(16 * sizeof<T>());
  length: i32 = 0;
  private capacity: i32 = 16;

  @inline at(index: i32): T {
    return load<T>(this.data + <usize>index * sizeof<T>());
  }

  @inline set(index: i32, item: T): void {
    store<T>(this.data + <usize>index * sizeof<T>(), item);
  }

  @inline push(item: T): void {
    if (this.length === this.capacity) this.reserve(this.length + 1);
    this.set(this.length++, item);
  }

  reserve(count: i32): void {
    if (count <= this.capacity) return;
    this.capacity = max(count, this.capacity * 2);
    this.data = heap.realloc(this.data, <usize>this.capacity * sizeof<T>());
  }
}

/** A growing list of records that lie side by side. Growing moves them. */
@unmanaged
export class Records<T> {
  data: usize = heap.alloc(16);
  length: i32 = 0;
  private capacity: i32 = 0;

  @inline at(index: i32): T {
    return changetype<T>(this.data + <usize>index * offsetof<T>());
  }

  /** Its fields hold whatever was there before. */
  @inline add(): T {
    if (this.length === this.capacity) this.reserve(this.length + 1);
    return this.at(this.length++);
  }

  @inline copy(to: i32, record: T): void {
    if (offsetof<T>() % 16 !== 0) ERROR('A record that is copied must be whole blocks of 16 bytes.');
    copyBlocks(changetype<usize>(this.at(to)), changetype<usize>(record), offsetof<T>());
  }

  reserve(count: i32): void {
    if (count <= this.capacity) return;
    this.capacity = max(count, this.capacity + (this.capacity >> 1));
    this.data = heap.realloc(this.data, <usize>this.capacity * offsetof<T>());
  }
}
