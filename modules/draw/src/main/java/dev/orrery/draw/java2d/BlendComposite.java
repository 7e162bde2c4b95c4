package dev.orrery.draw.java2d;

import dev.orrery.draw.BlendMode;
import java.awt.Composite;
import java.awt.CompositeContext;
import java.awt.RenderingHints;
import java.awt.image.ColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;

/** The blend modes that Java2D lacks, with the formulas that the OpenGL renderer uses. */
record BlendComposite(BlendMode mode, float opacity) implements Composite {
  @Override
  public CompositeContext createContext(
      ColorModel sourceModel, ColorModel targetModel, RenderingHints hints) {
    return new CompositeContext() {
      @Override
      public void compose(Raster source, Raster below, WritableRaster result) {
        int width = Math.min(source.getWidth(), below.getWidth());
        int height = Math.min(source.getHeight(), below.getHeight());
        Object over = null;
        Object under = null;
        for (int y = 0; y < height; y++) {
          for (int x = 0; x < width; x++) {
            over = source.getDataElements(source.getMinX() + x, source.getMinY() + y, over);
            under = below.getDataElements(below.getMinX() + x, below.getMinY() + y, under);
            int mixed = mix(sourceModel.getRGB(over), targetModel.getRGB(under));
            result.setDataElements(
                result.getMinX() + x,
                result.getMinY() + y,
                targetModel.getDataElements(mixed, under));
          }
        }
      }

      @Override
      public void dispose() {}
    };
  }

  private int mix(int over, int under) {
    float overAlpha = (over >>> 24) / 255f * opacity;
    float underAlpha = (under >>> 24) / 255f;
    float alpha = overAlpha + underAlpha * (1 - overAlpha);
    if (overAlpha == 0) {
      return under;
    }
    int mixed = Math.round(alpha * 255) << 24;
    for (int shift = 0; shift < 24; shift += 8) {
      float a = (over >> shift & 0xff) / 255f * overAlpha;
      float b = (under >> shift & 0xff) / 255f * underAlpha;
      float channel =
          switch (mode) {
            case NORMAL -> a + b * (1 - overAlpha);
            case ADD -> a + b;
            case MULTIPLY -> a * b + b * (1 - overAlpha) + a * (1 - underAlpha);
            case SCREEN -> a + b * (1 - a);
          };
      mixed |= Math.min(255, Math.round(channel / alpha * 255)) << shift;
    }
    return mixed;
  }
}
