package dev.orrery.libgdx;

import com.google.inject.Inject;
import dev.orrery.draw.Color;
import dev.orrery.draw.DrawList;
import dev.orrery.draw.ImageSize;
import dev.orrery.draw.Pen;
import dev.orrery.draw.Region;
import dev.orrery.libgdx.internal.atlas.Atlas;
import dev.orrery.libgdx.internal.atlas.AtlasFrame;
import dev.orrery.libgdx.internal.atlas.AtlasPages;
import dev.orrery.world.AssetPath;
import dev.orrery.world.WorldScoped;
import dev.orrery.world.asset.Assets;
import java.util.List;

/** Finds and draws a frame of a sprite, in an atlas or in a plain sheet. */
@WorldScoped
final class SpriteImages {
  private static final Color MAGENTA = Color.rgb(0xff00ff);
  private static final int MAX_NAMES_LISTED = 20;

  private final DrawList list;
  private final Assets assets;
  private final AtlasPages atlases;

  @Inject
  SpriteImages(DrawList list, Assets assets) {
    this.list = list;
    this.assets = assets;
    atlases = new AtlasPages(assets);
    assets.addListener(atlases);
  }

  /** Returns how many frames there are under a name, or in a sheet; 0 if that cannot be told. */
  int frameCount(Sprite sprite, String regionName) {
    AssetPath texture = sprite.texture;
    if (texture == null) {
      return 0;
    }
    if (Atlas.isAtlas(texture)) {
      Atlas atlas = atlases.get(texture);
      return atlas == null ? 0 : atlas.frames(regionName).size();
    }
    ImageSize size = list.findImageSize(texture);
    return size == null ? 0 : cellCount(sprite.region, size);
  }

  void draw(Pen pen, Sprite sprite, AssetPath texture, String regionName, int frame) {
    if (Atlas.isAtlas(texture)) {
      drawFromAtlas(pen, sprite, texture, regionName, frame);
      return;
    }
    // Also asked when it is not needed, so that a missing image is a problem with no back end.
    ImageSize size = list.findImageSize(texture);
    Region region = sprite.region;
    if (size != null && frame != 0) {
      int cells = cellCount(region, size);
      if (frame < 0 || frame >= cells) {
        assets.report(
            texture,
            "There is no frame "
                + frame
                + ". The sprite's region fits "
                + cells
                + " times, and frames count from 0.");
        drawMissing(pen, sprite);
        return;
      }
      region = cell(sprite, size, frame);
    } else if (size != null) {
      reportIfOutside(texture, region, size);
    }
    float width =
        size == null ? sprite.signedWidth(0) : sprite.signedWidth(region.widthIn(size.width()));
    float height =
        size == null ? sprite.signedHeight(0) : sprite.signedHeight(region.heightIn(size.height()));
    pen.image(texture, region, -sprite.pivotX * width, -sprite.pivotY * height, width, height);
  }

  private void drawFromAtlas(Pen pen, Sprite sprite, AssetPath path, String name, int frame) {
    Atlas atlas = atlases.get(path);
    List<AtlasFrame> frames = atlas == null ? List.of() : atlas.frames(name);
    if (frame >= 0 && frame < frames.size()) {
      AtlasFrame found = frames.get(frame);
      ImageSize page = list.findImageSize(found.page());
      if (page != null) {
        reportIfOutside(found.page(), found.region(), page);
      }
      float width = sprite.signedWidth(found.width());
      float height = sprite.signedHeight(found.height());
      found.draw(pen, -sprite.pivotX * width, -sprite.pivotY * height, width, height);
      return;
    }
    if (atlas != null) {
      assets.report(
          path,
          frames.isEmpty()
              ? "There is no region \""
                  + name
                  + "\". Choose one of "
                  + atlas.names().stream().limit(MAX_NAMES_LISTED).toList()
                  + (atlas.names().size() > MAX_NAMES_LISTED ? " and more." : ".")
              : "There is no frame "
                  + frame
                  + " of \""
                  + name
                  + "\". It has "
                  + frames.size()
                  + ", and frames count from 0.");
    }
    drawMissing(pen, sprite);
  }

  /** The back ends report this in the same words, but a test or a server has none. */
  private void reportIfOutside(AssetPath image, Region region, ImageSize size) {
    if (!region.fits(size.width(), size.height())) {
      assets.report(
          image,
          "A region lies outside the image, which is "
              + size.width()
              + " by "
              + size.height()
              + " pixels.");
    }
  }

  private static void drawMissing(Pen pen, Sprite sprite) {
    float width = sprite.signedWidth(0);
    float height = sprite.signedHeight(0);
    pen.color(MAGENTA)
        .fillRectangle(-sprite.pivotX * width, -sprite.pivotY * height, width, height);
  }

  private static int cellCount(Region first, ImageSize size) {
    return first.fits(size.width(), size.height())
        ? columns(first, size) * ((size.height() - first.y()) / first.heightIn(size.height()))
        : 0;
  }

  private static int columns(Region first, ImageSize size) {
    return (size.width() - first.x()) / first.widthIn(size.width());
  }

  private static Region cell(Sprite sprite, ImageSize size, int frame) {
    Region first = sprite.region;
    int width = first.widthIn(size.width());
    int height = first.heightIn(size.height());
    int x = first.x() + frame % columns(first, size) * width;
    int y = first.y() + frame / columns(first, size) * height;
    Region last = sprite.lastCell;
    if (last.x() != x || last.y() != y || last.width() != width || last.height() != height) {
      sprite.lastCell = new Region(x, y, width, height);
    }
    return sprite.lastCell;
  }
}
