package dev.orrery.editor.document;

import dev.orrery.editor.internal.files.FileEdit;
import dev.orrery.scene.spi.edit.SceneImage;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The undo and redo steps of one scene. A step starts as a list of changes, which is cheap but tied
 * to one world and its classes. Before that world is replaced, {@link #detach} turns each step into
 * the saved text of the state that it leads to.
 */
final class UndoStack {
  /** A state of the scene, by its number, and what was selected in it. */
  record Version(long number, List<Long> selected) {}

  /** How to get from one version to the other. */
  sealed interface Reversal {}

  /** By reverting changes in the edited world. */
  record InPlace(List<Change> changes) implements Reversal {}

  /** By building a new world, after writing a prefab if the edit wrote one. */
  record Rebuild(SceneImage image, @Nullable FileEdit prefab) implements Reversal {}

  /** An edit that was made. Taking it back leads from {@code to} to {@code from}. */
  record Step(String label, Reversal reversal, Version from, Version to) {}

  /** Steps times objects. It bounds the time that detaching takes, and the memory of the texts. */
  private static final int MAX_OBJECT_STEPS = 1_000_000;

  private static final int MIN_STEPS = 10;

  final Deque<Step> done = new ArrayDeque<>();
  final Deque<Step> undone = new ArrayDeque<>();
  long version;

  UndoStack(long version) {
    this.version = version;
  }

  /** Takes back the first step of one stack, and puts its inverse on the other. */
  void revertNext(Deque<Step> from, Deque<Step> to, Session session) {
    Step step = from.element();
    Reversal back;
    if (step.reversal() instanceof Rebuild rebuild) {
      SceneImage now = session.edited.editing.image();
      FileEdit prefab = rebuild.prefab();
      if (prefab != null && !prefab.isCurrent()) {
        session.notices.warn(
            "%s has changed since \"%s\", so it was left as it is."
                .formatted(prefab.file().getFileName(), step.label()));
        prefab = null;
      }
      rebuild(session, rebuild.image(), prefab);
      back = new Rebuild(now, prefab == null ? null : prefab.inverse());
    } else {
      back = new InPlace(Change.revertAll(((InPlace) step.reversal()).changes(), session.edited));
    }
    from.pop();
    to.push(new Step(step.label(), back, step.to(), step.from()));
    version = step.from().number();
    session.edited.selected = step.from().selected();
  }

  /** Writes a prefab, if one is given, and replaces the edited world. It does both or neither. */
  void rebuild(Session session, SceneImage image, @Nullable FileEdit prefab) {
    if (prefab != null) {
      prefab.write();
    }
    HostedWorld next;
    try {
      next = session.rebuild(session.game, image);
    } catch (RuntimeException | Error refused) {
      if (prefab != null) {
        prefab.inverse().write();
        session.edited.scenes.reloadPrefabs();
      }
      throw refused;
    }
    detach(session);
    session.replaceEdited(next);
  }

  /** Makes every step independent of the edited world, which ends up as it was. */
  void detach(Session session) {
    int capacity =
        Math.max(MIN_STEPS, MAX_OBJECT_STEPS / Math.max(1, session.edited.world.objectCount()));
    detach(done, capacity, "undone", session);
    detach(undone, capacity, "redone", session);
  }

  /** The steps that are tied to the world always come first, since they are the nearest. */
  private static void detach(Deque<Step> steps, int capacity, String verb, Session session) {
    HostedWorld world = session.edited;
    List<Step> kept = new ArrayList<>();
    Deque<List<Change>> inverses = new ArrayDeque<>();
    String reason = "the scene is too large to keep that many";
    try {
      for (Step step : steps) {
        if (!(step.reversal() instanceof InPlace inPlace)) {
          kept.add(step);
        } else if (inverses.size() < capacity) {
          inverses.push(Change.revertAll(inPlace.changes(), world));
          Rebuild reversal = new Rebuild(world.editing.image(), null);
          kept.add(new Step(step.label(), reversal, step.from(), step.to()));
        } else {
          break;
        }
      }
    } catch (RuntimeException failure) {
      reason = "taking one back failed: " + failure.getMessage();
    }
    if (kept.size() < steps.size()) {
      session.notices.warn(
          "Only %d of %d edits can still be %s, since %s."
              .formatted(kept.size(), steps.size(), verb, reason));
    }
    steps.clear();
    steps.addAll(kept);
    inverses.forEach(changes -> Change.revertAll(changes, world));
  }
}
