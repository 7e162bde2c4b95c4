package dev.orrery.editor.document;

import dev.orrery.scene.spi.edit.Fragment;
import dev.orrery.scene.spi.edit.SceneEditing;
import dev.orrery.scene.spi.edit.SceneEditing.Place;
import dev.orrery.scene.spi.edit.SceneImage;
import dev.orrery.world.GameObject;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The objects that were copied last. */
final class Clipboard {
  private final Session session;
  private @Nullable Fragment content;

  /** The content as it is pasted, or null if prefabs may have changed since that was made. */
  private @Nullable Fragment current;

  Clipboard(Session session) {
    this.session = session;
    session.replacementListeners.add(() -> current = null);
  }

  void copy(List<GameObject> roots) {
    content = session.shown().editing.copy(roots);
    current = content;
  }

  /** Adds the content, if there is any, under the parent with an id, or with 0 as roots. */
  List<GameObject> paste(SceneEditing into, long parent) {
    if (current == null) {
      current = readAgain(session.game);
    }
    return current == null ? List.of() : paste(current, into, parent);
  }

  private static List<GameObject> paste(Fragment copy, SceneEditing into, long parent) {
    return into.paste(copy, Collections.nCopies(copy.rootCount(), new Place(parent, Place.LAST)));
  }

  /** Makes the content use another game's classes, so that it holds none of the old ones. */
  void rebuild(Game game) {
    content = readAgain(game);
    current = content;
  }

  /** Reads the content through its saved text, with a game's classes and the present prefabs. */
  private @Nullable Fragment readAgain(Game game) {
    Fragment copied = content;
    if (copied == null) {
      return null;
    }
    SceneEditing edited = session.edited.editing;
    String name = Session.nameOf(session.sceneFile);
    List<Long> roots = new ArrayList<>();
    try {
      SceneImage image =
          session.withScratchWorld(
              session.game,
              scratch -> {
                // A reference is saved only together with what it refers to.
                if (edited.isReferredToBy(copied)) {
                  scratch.editing.load(edited.image(), name);
                }
                roots.addAll(scratch.idsOf(paste(copied, scratch.editing, 0)));
                return scratch.editing.image();
              });
      return session.withScratchWorld(
          game,
          scratch -> {
            scratch.editing.load(image, name);
            return scratch.editing.copy(scratch.find(roots));
          });
    } catch (RuntimeException | LinkageError failure) {
      content = null;
      session.notices.warn("The copied objects no longer load. Copy them again. " + failure);
      return null;
    }
  }
}
