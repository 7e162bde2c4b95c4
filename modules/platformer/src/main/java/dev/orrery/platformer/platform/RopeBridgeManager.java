package dev.orrery.platformer.platform;

import com.google.inject.Inject;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.Pen;
import dev.orrery.managers.ComponentManager;
import dev.orrery.managers.StoragePolicy;
import dev.orrery.platformer.effects.Art;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.Transform;
import dev.orrery.world.UpdateContext;
import org.joml.Matrix4f;
import org.joml.Vector2f;

/** Draws the posts and ropes of each bridge. The planks have sprites of their own. */
final class RopeBridgeManager extends ComponentManager<RopeBridge> {
  private static final float RAIL_HEIGHT = 0.9f;
  private static final float PIXEL = 1 / 16f;

  private final Pen pen;
  private final Matrix4f place = new Matrix4f();

  @Inject
  RopeBridgeManager(DrawList draw) {
    super(RopeBridge.class, StoragePolicy.FREE_LIST);
    pen = draw.pen().width(3);
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("draw", this::draw).in(Phase.PRESENT);
  }

  private void draw(UpdateContext frame) {
    for (RopeBridge bridge : active()) {
      pen.owner(bridge.owner()).at(bridge.ownerTransform().globalMatrix(place));
      drawRopes(bridge);
      drawPost(0);
      drawPost(bridge.length);
    }
  }

  private void drawRopes(RopeBridge bridge) {
    pen.color(Art.ROPE);
    Vector2f last = new Vector2f();
    for (int i = 0; i < bridge.plankCount(); i++) {
      Vector2f foot = plankCenter(bridge, i);
      pen.line(last.x, last.y + RAIL_HEIGHT, foot.x, foot.y + RAIL_HEIGHT);
      pen.line(last.x, last.y, foot.x, foot.y);
      if (i % 2 == 0) {
        pen.line(foot.x, foot.y, foot.x, foot.y + RAIL_HEIGHT);
      }
      last = foot;
    }
    pen.line(last.x, last.y + RAIL_HEIGHT, bridge.length, RAIL_HEIGHT);
  }

  private static Vector2f plankCenter(RopeBridge bridge, int index) {
    if (index >= bridge.planks.size() || !bridge.planks.get(index).isAlive()) {
      // In the editor there are no planks yet.
      return bridge.restingHinge(index).lerp(bridge.restingHinge(index + 1), 0.5f);
    }
    Transform plank = bridge.planks.get(index).transform();
    return new Vector2f(plank.x(), plank.y());
  }

  private void drawPost(float x) {
    pen.color(Art.INK).fillRectangle(x - 3 * PIXEL, -4 * PIXEL, 6 * PIXEL, 22 * PIXEL);
    pen.color(Art.WOOD).fillRectangle(x - 2 * PIXEL, -3 * PIXEL, 4 * PIXEL, 20 * PIXEL);
    pen.color(Art.ROPE).fillRectangle(x - 2 * PIXEL, 13 * PIXEL, 4 * PIXEL, 2 * PIXEL);
  }
}
