package dev.orrery.editor.document;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Undo and redo. Each of the {@link Commands} is one edit, unless a group joins several:
 *
 * <pre>{@code
 * try (History.Group drag = document.history().group("Move")) {
 *   for (float x : path) {
 *     commands.edit("Move", List.of(door), object -> object.transform().setPosition(x, 0));
 *   }
 * }
 * document.history().undo();   // the whole drag
 * }</pre>
 *
 * <p>Undone edits give the same saved bytes as before, and the same selection. The history has no
 * limit, outlasts saving, and waits untouched during play.
 */
public final class History {
  private record Version(long number, List<Long> selected) {}

  private record Entry(String label, List<Change> changes, Version from, Version to) {}

  private final Session session;
  private final Deque<Entry> done = new ArrayDeque<>();
  private final Deque<Entry> undone = new ArrayDeque<>();
  private @Nullable Group innermost;
  private long version;
  private long issued;

  History(Session session) {
    this.session = session;
  }

  /** Returns the label of the edit that {@link #undo} would take back, or null if it cannot now. */
  public @Nullable String undoLabel() {
    return labelOf(done);
  }

  /** Returns the label of the edit that {@link #redo} would repeat, or null if it cannot now. */
  public @Nullable String redoLabel() {
    return labelOf(undone);
  }

  /** Takes the last edit back. Returns false if there is none, in play, or in an open group. */
  public boolean undo() {
    return travel(done, undone);
  }

  /** Repeats the last undone edit. Returns false if there is none, in play, or in an open group. */
  public boolean redo() {
    return travel(undone, done);
  }

  /** Joins the commands from now until the group is closed into one edit. Groups nest. */
  public Group group(String label) {
    return begin(session.shown(), label);
  }

  /** Says whether a group is open, as during a drag. */
  public boolean isGrouping() {
    return innermost != null;
  }

  private @Nullable String labelOf(Deque<Entry> entries) {
    return entries.isEmpty() || session.playing != null || isGrouping()
        ? null
        : entries.element().label();
  }

  private boolean travel(Deque<Entry> from, Deque<Entry> to) {
    if (labelOf(from) == null) {
      return false;
    }
    Entry entry = from.element();
    try {
      to.push(
          new Entry(
              entry.label(), revert(entry.changes(), session.edited), entry.to(), entry.from()));
      from.pop();
      version = entry.from().number();
      session.edited.selected = entry.from().selected();
    } finally {
      announce(entry.changes());
    }
    return true;
  }

  /** Reverts all, latest first, or else none: bringing a component back runs game code. */
  private static List<Change> revert(List<Change> changes, HostedWorld in) {
    List<Change> inverse = new ArrayList<>();
    try {
      for (int i = changes.size() - 1; i >= 0; i--) {
        inverse.add(changes.get(i).revert(in));
      }
    } catch (RuntimeException halfWay) {
      for (int i = inverse.size() - 1; i >= 0; i--) {
        inverse.get(i).revert(in);
      }
      throw halfWay;
    }
    return inverse;
  }

  private void announce(List<Change> changes) {
    if (!changes.stream().allMatch(Change.Overwritten.class::isInstance)) {
      session.tell(Document.Aspect.HIERARCHY);
    }
    session.tell(Document.Aspect.VALUES);
  }

  private Group begin(HostedWorld target, String label) {
    Group group = new Group(target, label, innermost);
    innermost = group;
    return group;
  }

  /** Runs one command, which lists its changes as it goes. If it throws they are taken back. */
  <T> T perform(HostedWorld target, String label, Function<List<Change>, T> command) {
    Group group = begin(target, label);
    try {
      T result = command.apply(group.changes);
      group.close();
      return result;
    } finally {
      group.cancel();
    }
  }

  /** Names the edited scene's state: undoing back to a state gives its number again. */
  long version() {
    return version;
  }

  void forget() {
    done.clear();
    undone.clear();
    version = ++issued;
  }

  void checkNoGroup(String action) {
    if (innermost != null) {
      throw new IllegalStateException(
          "Cannot %s while the edit \"%s\" is open. Close or cancel its group first."
              .formatted(action, innermost.label));
    }
  }

  /** Commands that will be undone together. One without any leaves no trace. */
  public final class Group implements AutoCloseable {
    private final HostedWorld target;
    private final String label;
    private final @Nullable Group outer;
    private final List<Long> selectedBefore;
    private final List<Change> changes = new ArrayList<>();

    /** The objects whose state is stored by the changes since the hierarchy last changed. */
    private final Set<Long> captured = new HashSet<>();

    private boolean ended;

    private Group(HostedWorld target, String label, @Nullable Group outer) {
      this.target = target;
      this.label = Objects.requireNonNull(label, "label");
      this.outer = outer;
      this.selectedBefore = target.selected;
    }

    /** Ends the group and takes its commands back. Once it has ended, this does nothing. */
    public void cancel() {
      if (end() && !changes.isEmpty() && !target.world.isClosed()) {
        revert(changes, target);
        target.selected = selectedBefore;
        announce(changes);
      }
    }

    /** Ends the group and keeps its commands. Once it has ended, this does nothing. */
    @Override
    public void close() {
      if (!end() || changes.isEmpty()) {
        return;
      }
      if (outer != null) {
        changes.forEach(outer::absorb);
      } else if (target == session.edited) {
        Version before = new Version(version, selectedBefore);
        version = ++issued;
        done.push(new Entry(label, changes, before, new Version(version, target.selected)));
        undone.clear();
      }
      announce(changes);
    }

    private boolean end() {
      if (ended) {
        return false;
      }
      while (innermost != null && innermost != this) {
        innermost.close();
      }
      ended = true;
      innermost = outer;
      return true;
    }

    /** Of a drag's many states of an object, only the first is needed. */
    private void absorb(Change change) {
      if (!(change instanceof Change.Overwritten next)) {
        captured.clear();
        changes.add(change);
      } else if (captured.addAll(next.ids())) {
        changes.add(change);
      }
    }
  }
}
