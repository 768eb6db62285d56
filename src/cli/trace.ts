import { closeSync, openSync, writeFileSync } from 'node:fs';
import { refuseFile } from '../server/disk.ts';
import { csvRow } from '../text/csv.ts';
import { velocityOf } from '../world/moving-object.ts';
import type { World } from '../world/world.ts';

const BUFFER_CHARACTERS = 1 << 16;

/** The CSV file of `run --trace`, written as the world goes. */
export class Trace {
  private readonly handle: number;
  private buffer = 'time,id,class,name,x,y,z,vx,vy,vz\n';

  constructor(private readonly path: string) {
    try {
      this.handle = openSync(path, 'w');
    } catch (error) {
      refuseFile(path, 'written', error);
    }
  }

  add(world: World): void {
    for (const object of world.objects) {
      const { id, className, name, position } = object;
      this.buffer += csvRow([world.time, id, className, name, ...position, ...velocityOf(object)]);
      if (this.buffer.length > BUFFER_CHARACTERS) this.flush();
    }
  }

  close(): void {
    this.flush();
    closeSync(this.handle);
  }

  private flush(): void {
    try {
      writeFileSync(this.handle, this.buffer);
    } catch (error) {
      refuseFile(this.path, 'written', error);
    }
    this.buffer = '';
  }
}
