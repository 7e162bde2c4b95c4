package dev.orrery.libgdx;

import com.google.inject.Inject;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.Pen;
import dev.orrery.managers.ComponentManager;
import dev.orrery.world.AssetPath;
import dev.orrery.world.Captured;
import dev.orrery.world.Phase;
import dev.orrery.world.SavedAs;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.joml.Matrix4f;

/** Puts the active sprites on the draw list, once a frame. */
@SavedAs("orrery.Sprites")
final class SpriteManager extends ComponentManager<Sprite> {
  // Slot order will not do: a new sprite that takes an old slot would appear under older ones.
  // Captured, since a sprite that a rollback revives is initialized again.
  @Captured private final Set<Sprite> oldestFirst = new LinkedHashSet<>();

  private final Matrix4f placement = new Matrix4f();
  private final Pen pen;
  private final SpriteImages images;

  // Each key is a sprite's height in its upper half, and its index in the list in its lower.
  private final List<Sprite> sortedByY = new ArrayList<>();
  private long[] sortKeys = new long[16];

  @Inject
  SpriteManager(DrawList draw, SpriteImages images) {
    super(Sprite.class);
    pen = draw.pen();
    this.images = images;
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("draw", this::draw).in(Phase.PRESENT);
  }

  @Override
  protected void onInitialize(Sprite sprite) {
    oldestFirst.add(sprite);
  }

  @Override
  protected void onActivated(Sprite sprite) {
    oldestFirst.add(sprite); // It may have been inactive in a saved game that has no order.
  }

  @Override
  protected void onDeinitialize(Sprite sprite) {
    oldestFirst.remove(sprite);
  }

  /** A game saved by 1.0.0 has no order. */
  @Override
  protected void onRestored() {
    oldestFirst.removeIf(sprite -> sprite == null || !sprite.isAlive());
    active().forEach(oldestFirst::add);
  }

  private void draw(UpdateContext frame) {
    sortedByY.clear();
    for (Sprite sprite : oldestFirst) {
      if (sprite.texture != null && sprite.isActive()) {
        if (sprite.sortByY) {
          addToSort(sprite, frame.alpha());
        } else {
          draw(sprite, frame.alpha());
        }
      }
    }
    Arrays.sort(sortKeys, 0, sortedByY.size());
    for (int i = 0; i < sortedByY.size(); i++) {
      draw(sortedByY.get((int) sortKeys[i]), frame.alpha());
    }
  }

  private void addToSort(Sprite sprite, float alpha) {
    float y = sprite.ownerTransform().presentedMatrix(alpha, placement).m31() + sprite.sortOffset;
    // The bits of a float sort like its value once those of a negative one are turned over.
    int bits = Float.floatToIntBits(0 - y);
    int index = sortedByY.size();
    if (index == sortKeys.length) {
      sortKeys = Arrays.copyOf(sortKeys, 2 * index);
    }
    sortKeys[index] = ((long) (bits < 0 ? bits ^ Integer.MAX_VALUE : bits) << 32) + index;
    sortedByY.add(sprite);
  }

  private void draw(Sprite sprite, float alpha) {
    AssetPath texture = sprite.texture;
    if (texture == null) {
      return;
    }
    pen.layer(sprite.layer)
        .color(sprite.tint)
        .blend(sprite.blend)
        .filtering(sprite.filtering)
        .at(sprite.owner(), alpha);
    SpriteAnimator animator = sprite.ownerComponent(SpriteAnimator.class);
    SpriteClip clip = animator != null && animator.isActive() ? animator.currentClip() : null;
    if (animator == null || clip == null) {
      images.draw(pen, sprite, texture, sprite.regionName, sprite.frame);
    } else {
      images.draw(pen, sprite, texture, clip.shownRegion(), clip.firstFrame() + animator.frame());
    }
  }
}
