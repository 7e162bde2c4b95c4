package dev.orrery.managers;

import dev.orrery.managers.internal.Block;
import dev.orrery.managers.internal.BlockStorage;
import dev.orrery.world.Component;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.spi.WorldPort;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The loops over one manager's active components. Each worker reuses its cursors once they have run
 * out, so a steady step allocates nothing even before the JIT has compiled it.
 */
final class ActiveLoops<C extends Component> {
  private static final int NESTED_CURSORS = 4;

  private final ComponentStore<C> store;
  private final BlockStorage storage;
  private final WorldPort port;
  private final List<Worker> workers = new ArrayList<>();
  private final Iterable<C> everything = this::openAll;

  ActiveLoops(ComponentStore<C> store) {
    this.store = store;
    this.storage = store.storage;
    this.port = store.port;
    for (int i = 0; i < port.workers(); i++) {
      workers.add(new Worker());
    }
  }

  Iterable<C> active(@Nullable UpdateContext step) {
    if (step == null || !port.isAsync()) {
      return everything;
    }
    Worker worker = worker();
    worker.step = step;
    return worker;
  }

  @Nullable C interrupted() {
    for (Cursor cursor : worker().cursors) {
      if (cursor.open && cursor.functionRun == port.functionRun()) {
        return store.type().cast(storage.get(cursor.givenSlot));
      }
    }
    return null;
  }

  private Iterator<C> openAll() {
    return worker().open(null);
  }

  private Worker worker() {
    return workers.get(port.worker());
  }

  private final class Worker implements Iterable<C> {
    @Nullable UpdateContext step;
    // The outermost loop's comes first.
    final List<Cursor> cursors = new ArrayList<>(0);

    @Override
    public Iterator<C> iterator() {
      return open(step);
    }

    /** One that is still open is never reused: a loop may have left it early, or may still run. */
    private Cursor idleCursor() {
      for (int i = 0; i < cursors.size(); i++) {
        Cursor known = cursors.get(i);
        if (!known.open) {
          return known;
        }
        if (known.functionRun != port.functionRun() || i == NESTED_CURSORS - 1) {
          cursors.set(i, new Cursor());
          return cursors.get(i);
        }
      }
      cursors.add(new Cursor());
      return cursors.get(cursors.size() - 1);
    }

    Cursor open(@Nullable UpdateContext batch) {
      Cursor next = idleCursor();
      int extent = storage.extent();
      next.open = true;
      next.givenSlot = -1;
      next.runEnd = 0;
      next.slot = batch == null ? 0 : batch.batchStart(extent);
      next.end = batch == null ? extent : batch.batchEnd(extent);
      next.byOwner = batch != null && store.doubled > 0;
      next.moves = store.moves;
      next.functionRun = port.functionRun();
      return next;
    }
  }

  private final class Cursor implements Iterator<C> {
    boolean open;
    int slot;
    int end;
    int moves;
    long functionRun;
    int givenSlot;

    // If owners have several components of the class, all go with the slot of an owner's first.
    boolean byOwner;
    private int siblingSlot = -1;

    // The slots below runEnd are running for as long as their block's switches stay the same.
    int runEnd;
    private @Nullable Block block;
    private int switches;

    private boolean isInRun() {
      return slot < runEnd && block != null && block.switches == switches;
    }

    @Override
    public boolean hasNext() {
      if (isInRun() || (byOwner ? seekByOwner() : seek())) {
        return true;
      }
      open = false;
      block = null;
      return false;
    }

    private boolean seek() {
      int next = storage.nextRunning(slot, end);
      slot = next < 0 ? end : next;
      if (next < 0) {
        return false;
      }
      Block found = Objects.requireNonNull(storage.block(next >>> Block.BITS));
      if (block != found) { // Spares the collector's write barrier.
        block = found;
      }
      switches = found.switches;
      runEnd = Math.min(end, (next & ~Block.MASK) + found.endOfRun(next & Block.MASK));
      return true;
    }

    private boolean seekByOwner() {
      while (siblingSlot < 0 && slot < end) {
        Component component = storage.get(slot++);
        if (component != null) {
          Object first = ofThisClass(port.firstComponent(component.owner().id()));
          siblingSlot = first == component ? firstRunningSlot(component) : -1;
        }
      }
      return siblingSlot >= 0;
    }

    private int firstRunningSlot(@Nullable Object from) {
      Object at = ofThisClass(from);
      while (at != null && !port.isRunning(at)) {
        at = ofThisClass(port.nextComponent(at));
      }
      return at == null ? -1 : port.slotOf(at);
    }

    private @Nullable Object ofThisClass(@Nullable Object from) {
      Object at = from;
      while (at != null && at.getClass() != store.type()) {
        at = port.nextComponent(at);
      }
      return at;
    }

    @Override
    @SuppressWarnings("unchecked") // The storage holds only this class.
    public C next() {
      Block current = block;
      if (current == null || !isInRun() || moves != store.moves) {
        return nextWithCare();
      }
      givenSlot = slot++;
      return (C) Objects.requireNonNull(current.components[givenSlot & Block.MASK]);
    }

    @SuppressWarnings("unchecked")
    private C nextWithCare() {
      if (moves != store.moves) {
        throw new IllegalStateException(
            "A loop over the active %s components outlived an update, which moved them. Loop over"
                    .formatted(store.type().getName())
                + " all(), which is a copy, or end the loop first.");
      }
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      givenSlot = byOwner ? siblingSlot : slot++;
      Component component = Objects.requireNonNull(storage.get(givenSlot));
      if (byOwner) {
        siblingSlot = firstRunningSlot(port.nextComponent(component));
      }
      return (C) component;
    }
  }
}
