package dev.orrery.editor.document;

import dev.orrery.scene.spi.edit.Fragment;
import dev.orrery.scene.spi.edit.SceneEditing.Place;
import dev.orrery.world.GameObject;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What is needed to take back one change to a world. Reverting it returns its inverse, so undo and
 * redo are the same operation, and only the state that is not in the world is stored.
 */
sealed interface Change {
  Change revert(HostedWorld in);

  /** Reverts all, latest first, or else none: bringing a component back runs game code. */
  static List<Change> revertAll(List<Change> changes, HostedWorld in) {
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

  /** Objects had this state. */
  record Overwritten(List<Long> ids, Fragment state) implements Change {
    static Overwritten before(HostedWorld in, List<GameObject> objects) {
      return new Overwritten(in.idsOf(objects), in.editing.captureObjects(objects));
    }

    @Override
    public Change revert(HostedWorld in) {
      Overwritten now = before(in, in.find(ids));
      try {
        in.editing.apply(state);
      } catch (RuntimeException halfWay) {
        in.editing.apply(now.state);
        throw halfWay;
      }
      return now;
    }
  }

  /** Objects were at these places in the hierarchy. */
  record Moved(List<Long> ids, List<Place> places) implements Change {
    static Moved before(HostedWorld in, List<GameObject> objects) {
      return new Moved(in.idsOf(objects), in.editing.placesOf(objects));
    }

    @Override
    public Change revert(HostedWorld in) {
      List<GameObject> objects = in.find(ids);
      Moved now = before(in, objects);
      // Game code may have destroyed some since.
      List<Place> back =
          IntStream.range(0, ids.size())
              .filter(i -> in.editing.find(ids.get(i)) != null)
              .mapToObj(places::get)
              .toList();
      in.editing.move(objects, back);
      return now;
    }
  }

  /** Subtrees were not there. */
  record Created(List<Long> ids) implements Change {
    @Override
    public Change revert(HostedWorld in) {
      return Destroyed.destroy(in, in.editing.outermost(in.find(ids)));
    }
  }

  /** Subtrees were there. */
  record Destroyed(Fragment subtrees, List<Place> places) implements Change {
    static Destroyed destroy(HostedWorld in, List<GameObject> roots) {
      Destroyed change =
          new Destroyed(in.editing.captureSubtrees(roots), in.editing.placesOf(roots));
      roots.forEach(GameObject::destroy);
      return change;
    }

    @Override
    public Change revert(HostedWorld in) {
      return new Created(in.idsOf(in.editing.restore(subtrees, places)));
    }
  }
}
