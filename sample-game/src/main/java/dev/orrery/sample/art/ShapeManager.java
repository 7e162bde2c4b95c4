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
import org.joml.Matrix4f;

/** A simple manager with one more function, which draws the shapes between two steps' places. */
final class ShapeManager extends SimpleComponentManager<Shape> {
  private final Pen pen;
  private final Matrix4f placement = new Matrix4f();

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
      shape.draw(pen.at(shape.ownerTransform().presentedMatrix(frame.alpha(), placement)));
    }
  }
}
