package dev.orrery.sample.art;

import com.google.inject.Inject;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.Pen;
import dev.orrery.managers.SimpleComponentManager;
import dev.orrery.managers.StoragePolicy;
import dev.orrery.managers.UpdateType;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;

/**
 * A simple manager with one more function, which draws the shapes at positions interpolated between
 * steps.
 */
final class ShapeManager extends SimpleComponentManager<Shape> {
  private final Pen pen;

  @Inject
  ShapeManager(DrawList draw) {
    super(Shape.class, UpdateType.ALWAYS, StoragePolicy.FREE_LIST);
    pen = draw.pen();
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("draw", this::draw).in(Phase.PRESENT);
  }

  private void draw(UpdateContext frame) {
    for (Shape shape : active()) {
      // Naming the object also lets the editor select it by a click on the shape.
      shape.draw(pen.at(shape.owner(), frame.alpha()));
    }
  }
}
