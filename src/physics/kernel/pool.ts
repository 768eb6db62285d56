/** Records that say their own `size`, since it is more than their fields. They lie side by side, and start as zeros. */
@unmanaged
export class Pool<T> {
  length: i32 = 0;
  private data: usize = heap.alloc(16);
  private capacity: i32 = 0;

  /** Empties it, with room for this many. So no record ever moves. */
  reset(count: i32): void {
    this.length = 0;
    if (count <= this.capacity) return;
    this.capacity = count + (count >> 2);
    heap.free(this.data);
    this.data = heap.alloc(<usize>this.capacity * changetype<T>(0).size);
  }

  @inline at(index: i32): T {
    return changetype<T>(this.data + <usize>index * changetype<T>(0).size);
  }

  add(): T {
    const record = this.at(this.length++);
    memory.fill(changetype<usize>(record), 0, changetype<T>(0).size);
    return record;
  }
}
