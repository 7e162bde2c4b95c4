package dev.orrery.libgdx;

import com.google.inject.Inject;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.Pen;
import dev.orrery.managers.ComponentManager;
import dev.orrery.world.Phase;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;

/** Puts the active labels on the draw list, once a frame. */
final class TextLabelManager extends ComponentManager<TextLabel> {
  private static final int AFTER_SPRITES = -1;

  private final Pen pen;

  @Inject
  TextLabelManager(DrawList draw) {
    super(TextLabel.class);
    pen = draw.pen();
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("draw", this::draw).in(Phase.PRESENT).priority(AFTER_SPRITES);
  }

  private void draw(UpdateContext frame) {
    for (TextLabel label : active()) {
      pen.layer(label.layer)
          .color(label.color)
          .font(label.font)
          .wrap(label.wrapWidth > 0 ? label.wrapWidth : 0)
          .align(label.align)
          .at(label.owner(), frame.alpha())
          .text(label.text, 0, 0, label.size);
    }
  }
}
