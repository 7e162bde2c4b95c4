package dev.orrery.draw.profiler;

import com.google.inject.Inject;
import dev.orrery.draw.Anchor;
import dev.orrery.draw.Color;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.Pen;
import dev.orrery.world.Phase;
import dev.orrery.world.Profiler;
import dev.orrery.world.Schedule;
import dev.orrery.world.UpdateContext;
import dev.orrery.world.WorldModule;
import java.util.List;

/**
 * Draws the slowest update functions, with their times and counts, in the top right corner.
 *
 * <pre>{@code
 * ProfilerOverlay overlay = world.module(ProfilerOverlay.class);
 * overlay.setVisible(!overlay.isVisible());
 * }</pre>
 *
 * <p>The figures are means over the last half second. Showing the overlay switches the world's
 * {@link Profiler} on, and hiding it puts that back as it was. It never resets the profiler, and is
 * not part of snapshots or checksums.
 */
public final class ProfilerOverlay extends WorldModule {
  private static final float REFRESH_SECONDS = 0.5f;
  private static final float TEXT_SIZE = 9;
  private static final float LINE = 17;
  private static final float MARGIN = 12;
  private static final float TOP = -64;
  private static final float WIDTH = ProfileTable.COLUMNS * TEXT_SIZE;
  private static final float LEFT = -2 * MARGIN - WIDTH;
  private static final Color PANEL = Color.rgb(0x0a0e16).withAlpha(0.88f);
  private static final Color BAR = Color.rgb(0x2f7fd0).withAlpha(0.55f);
  private static final Color HEADING = Color.rgb(0xffcc66);

  private final Pen pen;
  private final ProfileTable table = new ProfileTable();
  private boolean visible;
  private boolean wasProfiling;
  private float sinceRefresh;

  @Inject
  ProfilerOverlay(DrawList draw) {
    pen = draw.screenPen(Anchor.TOP_RIGHT).layer(Integer.MAX_VALUE).width(1.1f);
  }

  /** Returns whether the overlay is shown. */
  public boolean isVisible() {
    return visible;
  }

  /** Shows or hides it. This never changes the simulation, so {@code PRESENT} may call it too. */
  public void setVisible(boolean visible) {
    if (visible == this.visible) {
      return;
    }
    this.visible = visible;
    Profiler profiler = world().profiler();
    if (visible) {
      wasProfiling = profiler.isEnabled();
      table.restart(profiler.timings());
    }
    profiler.setEnabled(visible || wasProfiling);
  }

  @Override
  protected void initialize(Schedule schedule) {
    schedule.add("draw", this::draw).in(Phase.PRESENT);
  }

  private void draw(UpdateContext frame) {
    if (!visible) {
      return;
    }
    sinceRefresh += frame.realDelta();
    if (sinceRefresh >= REFRESH_SECONDS || !table.hasSteps()) {
      sinceRefresh = 0;
      table.refresh(world().profiler().timings());
    }
    List<ProfileTable.Row> rows = table.rows();
    float height = (rows.size() + 2) * LINE + MARGIN;
    pen.color(PANEL).fillRectangle(LEFT - MARGIN, TOP - height, WIDTH + 2 * MARGIN, height);
    float y = TOP - LINE;
    pen.color(HEADING).text(ProfileTable.HEADING, LEFT, y, TEXT_SIZE);
    for (int i = 0; i < rows.size(); i++) {
      y -= LINE;
      pen.color(BAR).fillRectangle(LEFT - 3, y - 3, WIDTH * rows.get(i).share(), LINE - 2);
      pen.color(Color.WHITE).text(rows.get(i).text(), LEFT, y, TEXT_SIZE);
    }
    pen.color(HEADING).text(table.totals(), LEFT, y - LINE, TEXT_SIZE);
  }
}
