package dev.orrery.libgdx.internal.render;

import com.badlogic.gdx.utils.Disposable;
import dev.orrery.draw.DrawList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The textures of each list that a renderer draws, since each world may have its own root. */
final class TextureSets implements Disposable {
  private final List<Textures> sets = new ArrayList<>();
  private @Nullable Textures current;

  /** Makes a list's textures the current ones. Returns whether any asset was released. */
  boolean select(DrawList list) {
    boolean anyReleased = false;
    current = null;
    for (int i = sets.size() - 1; i >= 0; i--) {
      Textures set = sets.get(i);
      anyReleased |= set.applyAssetChanges();
      if (set.assets == list.assets()) {
        current = set;
      } else if (set.isEmpty()) {
        sets.remove(i).dispose(); // A world that has closed must not be kept alive from here.
      }
    }
    if (current == null) {
      Textures set = new Textures(list);
      sets.add(set);
      list.assets().addListener(set);
      set.applyAssetChanges();
      current = set;
    }
    return anyReleased;
  }

  Textures current() {
    return Objects.requireNonNull(current);
  }

  @Override
  public void dispose() {
    sets.forEach(Textures::dispose);
    sets.clear();
    current = null;
  }
}
