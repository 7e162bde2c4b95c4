package dev.orrery.managers.internal.classes;

import dev.orrery.world.Component;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.spi.Block;
import dev.orrery.world.spi.ComponentPort;
import dev.orrery.world.spi.ComponentSlots;
import dev.orrery.world.spi.GuardPort;
import dev.orrery.world.spi.StepPort;
import dev.orrery.world.spi.UserClass;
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
public final class ActiveLoops<C extends Component> {
  private static final int NESTED_CURSORS = 4;

  private final Class<C> type;
  private final ComponentSlots<C> storage;
  private final ComponentPort components;
  private final GuardPort guard;
  private final StepPort steps;
  private final List<Worker> workers = new ArrayList<>();
  private final Iterable<C> everything = this::openAll;

  ActiveLoops(
      Class<C> type,
      ComponentSlots<C> storage,
      ComponentPort components,
      GuardPort guard,
      StepPort steps) {
    this.type = type;
    this.storage = storage;
    this.components = components;
    this.guard = guard;
    this.steps = steps;
    for (int i = 0; i < steps.workers(); i++) {
      workers.add(new Worker());
    }
  }

  public Iterable<C> active(@Nullable UpdateContext step) {
    if (step == null || !guard.isAsync()) {
      return everything;
    }
    Worker worker = worker();
    worker.step = step;
    return worker;
  }

  @Nullable C interrupted() {
    for (Cursor cursor : worker().cursors) {
      if (cursor.open && cursor.functionRun == steps.functionRun()) {
        return storage.get(cursor.givenSlot);
      }
    }
    return null;
  }

  private Iterator<C> openAll() {
    return worker().open(null);
  }

  private Worker worker() {
    return workers.get(steps.worker());
  }

  private final class Worker implements Iterable<C> {
    @Nullable UpdateContext step;
    // One for each nested loop, the outermost first.
    final List<Cursor> cursors = new ArrayList<>(0);

    @Override
    public Iterator<C> iterator() {
      return open(step);
    }

    /**
     * Returns a cursor to reuse. An open one is never reused, since its loop may still be running.
     */
    private Cursor idleCursor() {
      for (int i = 0; i < cursors.size(); i++) {
        Cursor known = cursors.get(i);
        if (!known.open) {
          return known;
        }
        if (known.functionRun != steps.functionRun() || i == NESTED_CURSORS - 1) {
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
      next.byOwner = batch != null && storage.hasDuplicates();
      next.moves = storage.moveCount();
      next.functionRun = steps.functionRun();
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

    // If owners have several components of the class, all are visited with the owner's first.
    boolean byOwner;
    private int siblingSlot = -1;

    // The slots below runEnd are running for as long as their block's runningChanges stays the
    // same.
    int runEnd;
    private @Nullable Block block;
    private int runningChanges;

    private boolean isInRun() {
      return slot < runEnd && block != null && block.runningChanges == runningChanges;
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
      if (block != found) { // Avoids the garbage collector's write barrier.
        block = found;
      }
      runningChanges = found.runningChanges;
      runEnd = Math.min(end, (next & ~Block.MASK) + found.endOfRun(next & Block.MASK));
      return true;
    }

    private boolean seekByOwner() {
      while (siblingSlot < 0 && slot < end) {
        Component component = storage.get(slot++);
        if (component != null && isFirstOnOwner(component)) {
          siblingSlot = firstRunningSlot(component);
        }
      }
      return siblingSlot >= 0;
    }

    private boolean isFirstOnOwner(Component component) {
      Component at = components.previous(component);
      while (at != null && !UserClass.is(at, type)) {
        at = components.previous(at);
      }
      return at == null;
    }

    private int firstRunningSlot(@Nullable Component from) {
      Component at = from;
      while (at != null && !(UserClass.is(at, type) && components.isRunning(at))) {
        at = components.next(at);
      }
      return at == null ? -1 : storage.slotOf(at);
    }

    @Override
    @SuppressWarnings("unchecked") // The storage holds only this class.
    public C next() {
      Block current = block;
      if (current == null || !isInRun() || moves != storage.moveCount()) {
        return nextSlowPath();
      }
      givenSlot = slot++;
      return (C) Objects.requireNonNull(current.components[givenSlot & Block.MASK]);
    }

    @SuppressWarnings("unchecked")
    private C nextSlowPath() {
      if (moves != storage.moveCount()) {
        throw new IllegalStateException(
            "A loop over the active %s components outlived an update, which moved them. Loop over"
                    .formatted(type.getName())
                + " all(), which is a copy, or end the loop first.");
      }
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      givenSlot = byOwner ? siblingSlot : slot++;
      Component component = Objects.requireNonNull(storage.get(givenSlot));
      if (byOwner) {
        siblingSlot = firstRunningSlot(components.next(component));
      }
      return (C) component;
    }
  }
}
