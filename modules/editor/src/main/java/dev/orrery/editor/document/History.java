package dev.orrery.editor.document;

import dev.orrery.editor.document.UndoStack.Step;
import dev.orrery.editor.document.UndoStack.Version;
import dev.orrery.editor.internal.files.FileEdit;
import dev.orrery.scene.spi.edit.SceneImage;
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
 * limit, is kept when the scene is saved, and is not changed by play.
 */
public final class History {
  private final Session session;
  private UndoStack steps = new UndoStack(0);
  private @Nullable Group innermost;
  private long lastVersion;

  History(Session session) {
    this.session = session;
  }

  /** Returns the label of the edit that {@link #undo} would take back, or null if it cannot now. */
  public @Nullable String undoLabel() {
    return labelOf(steps.done);
  }

  /** Returns the label of the edit that {@link #redo} would repeat, or null if it cannot now. */
  public @Nullable String redoLabel() {
    return labelOf(steps.undone);
  }

  /** Takes the last edit back. Returns false if there is none, in play, or in an open group. */
  public boolean undo() {
    return revertNext(steps.done, steps.undone);
  }

  /** Repeats the last undone edit. Returns false if there is none, in play, or in an open group. */
  public boolean redo() {
    return revertNext(steps.undone, steps.done);
  }

  /** Joins the commands from now until the group is closed into one edit. Groups nest. */
  public Group group(String label) {
    return begin(session.shown(), label);
  }

  /** Says whether a group is open, as during a drag. */
  public boolean isGrouping() {
    return innermost != null;
  }

  private @Nullable String labelOf(Deque<Step> entries) {
    return entries.isEmpty() || session.playing != null || isGrouping()
        ? null
        : entries.element().label();
  }

  private boolean revertNext(Deque<Step> from, Deque<Step> to) {
    if (labelOf(from) == null) {
      return false;
    }
    Step step = from.element();
    try {
      steps.revertNext(from, to, session);
    } finally {
      if (step.reversal() instanceof UndoStack.InPlace inPlace) {
        notifyChanges(inPlace.changes());
      } else {
        notifyNewWorld();
      }
    }
    return true;
  }

  private void notifyNewWorld() {
    session.notify(Document.Aspect.HIERARCHY);
    session.notify(Document.Aspect.VALUES);
  }

  private void notifyChanges(List<Change> changes) {
    for (Change change : changes) {
      if (change instanceof Change.Overwritten edit && session.playing == null) {
        session.notices.removeExceptionsOf(edit.ids());
      }
    }
    if (changes.stream().anyMatch(Change.Destroyed.class::isInstance) && session.playing == null) {
      session.notices.problems.removeLogged(
          finding ->
              finding.objectId() > 0 && session.edited.editing.find(finding.objectId()) == null);
    }
    if (!changes.stream().allMatch(Change.Overwritten.class::isInstance)) {
      session.notify(Document.Aspect.HIERARCHY);
    }
    session.notify(Document.Aspect.VALUES);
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
    return steps.version;
  }

  /** Starts an empty history, and returns the old one. */
  UndoStack startEmpty() {
    UndoStack old = steps;
    steps = new UndoStack(++lastVersion);
    return old;
  }

  /** Goes on with a history that was {@link #detach detached} and set aside. */
  void resume(UndoStack old) {
    steps = old;
  }

  /**
   * Makes the steps independent of the edited world and its classes, so that it can be replaced.
   */
  void detach() {
    steps.detach(session);
  }

  /** Builds the scene again from its text, with the prefabs as they are now. It is no edit. */
  void rebuildScene() {
    checkNoGroup("update the prefabs");
    steps.rebuild(session, session.edited.editing.image(), null);
    notifyNewWorld();
  }

  /** Takes a new state of the scene, after writing a prefab if one is given, as one edit. */
  void performRebuilding(String label, @Nullable FileEdit prefab, SceneImage next) {
    checkNoGroup("revert or apply overrides");
    SceneImage before = session.edited.editing.image();
    steps.rebuild(session, next, prefab);
    push(
        label,
        new UndoStack.Rebuild(before, prefab == null ? null : prefab.inverse()),
        session.edited.selected);
    notifyNewWorld();
  }

  private void push(String label, UndoStack.Reversal reversal, List<Long> selectedBefore) {
    Version before = new Version(steps.version, selectedBefore);
    steps.version = ++lastVersion;
    steps.done.push(
        new Step(label, reversal, before, new Version(steps.version, session.edited.selected)));
    steps.undone.clear();
  }

  void checkNoGroup(String action) {
    if (innermost != null) {
      throw new IllegalStateException(
          "Cannot %s while the edit \"%s\" is open. Close or cancel its group first."
              .formatted(action, innermost.label));
    }
  }

  /** Commands that will be undone together. An empty group adds no undo step. */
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
        Change.revertAll(changes, target);
        target.selected = selectedBefore;
        notifyChanges(changes);
      }
    }

    /** Ends the group and keeps its commands. Once it has ended, this does nothing. */
    @Override
    public void close() {
      if (!end() || changes.isEmpty()) {
        return;
      }
      if (outer != null) {
        changes.forEach(outer::merge);
      } else if (target == session.edited) {
        push(label, new UndoStack.InPlace(changes), selectedBefore);
      }
      notifyChanges(changes);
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

    /** A drag changes an object many times, but only its first state is needed to undo it. */
    private void merge(Change change) {
      if (!(change instanceof Change.Overwritten next)) {
        captured.clear();
        changes.add(change);
      } else if (captured.addAll(next.ids())) {
        changes.add(change);
      }
    }
  }
}
