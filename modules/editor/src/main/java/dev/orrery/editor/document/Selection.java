package dev.orrery.editor.document;

import dev.orrery.world.GameObject;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The selected objects of a document.
 *
 * <pre>{@code
 * document.selection().set(List.of(door));
 * document.commands().delete(document.selection().objects());
 * }</pre>
 *
 * <p>It follows objects through undo and into play. Stop brings back the one from before play.
 */
public final class Selection {
  private final Session session;

  Selection(Session session) {
    this.session = session;
  }

  /** Returns the selected objects that are alive, in the order in which they were selected. */
  public List<GameObject> objects() {
    return session.shown().find(session.shown().selected);
  }

  /** Returns the {@link #objects} that lie below no other of them. */
  public List<GameObject> outermost() {
    return session.shown().editing.outermost(objects());
  }

  /** Returns the live object that was selected last, or null. */
  public @Nullable GameObject lead() {
    HostedWorld shown = session.shown();
    for (int i = shown.selected.size() - 1; i >= 0; i--) {
      GameObject object = shown.editing.find(shown.selected.get(i));
      if (object != null) {
        return object;
      }
    }
    return null;
  }

  /**
   * Selects exactly these objects. This adds no undo step.
   *
   * @throws IllegalArgumentException if one is destroyed, or not in the document's world
   */
  public void set(List<GameObject> objects) {
    HostedWorld shown = session.shown();
    objects.forEach(shown::checkOwn);
    shown.selected = shown.idsOf(objects.stream().distinct().toList());
    session.notify(Document.Aspect.SELECTION);
  }
}
