package dev.orrery.editor.document;

import dev.orrery.scene.spi.edit.Fragment;
import dev.orrery.scene.spi.edit.SceneEditing;
import dev.orrery.scene.spi.edit.SceneEditing.Place;
import dev.orrery.scene.spi.edit.SceneImage;
import dev.orrery.world.GameObject;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The objects that were copied last. */
final class Clipboard {
  private final Session session;
  private @Nullable Fragment content;

  /** Whether prefabs may have changed since the content was copied. */
  private boolean outdated;

  Clipboard(Session session) {
    this.session = session;
    session.replacementListeners.add(() -> outdated = true);
  }

  void copy(List<GameObject> roots) {
    content = session.shown().editing.captureSubtrees(roots);
    outdated = false;
  }

  /** Adds the content, if there is any, under the parent with an id, or with 0 as roots. */
  List<GameObject> paste(SceneEditing into, long parent) {
    if (outdated) {
      rebuild(session.game);
    }
    return content == null
        ? List.of()
        : into.paste(
            content, Collections.nCopies(content.rootCount(), new Place(parent, Place.LAST)));
  }

  /** Reads the content again through its saved text, with a game's classes and present prefabs. */
  void rebuild(Game game) {
    outdated = false;
    if (content == null) {
      return;
    }
    try {
      SceneImage image =
          session.withScratchWorld(
              session.game,
              scratch -> {
                paste(scratch.editing, 0);
                return scratch.editing.image();
              });
      content =
          session.withScratchWorld(
              game,
              scratch -> {
                scratch.editing.load(image, "clipboard");
                return scratch.editing.captureSubtrees(scratch.editing.roots());
              });
    } catch (RuntimeException | LinkageError failure) {
      content = null;
      session.notices.warn("The copied objects no longer load. Copy them again. " + failure);
    }
  }
}
