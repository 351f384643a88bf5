package dev.loopsmith.match;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.concurrent.TimeUnit.SECONDS;

import dev.loopsmith.Loop;
import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.ByteBuffer;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/**
 * After a mismatch, two sides trade the text of that tick's state, to name the fields that differ.
 */
final class Trade {
  /** Of a text that is packed, and of one that is not. */
  private static final int MOST_PACKED_BYTES = 4 << 20;

  private static final int MOST_TEXT_BYTES = 16 << 20;
  private static final long PATIENCE_NANOS = SECONDS.toNanos(20);

  private final long tick;
  private final Link link;
  private final Loop loop;
  private final String other;
  private final byte[] ours;
  private long waitedNanos;

  /**
   * Switches a link over to the trade.
   *
   * @param other names the other side
   * @param sendsText false to spare this side the work
   */
  Trade(Link link, Loop loop, long tick, String other, boolean sendsText) {
    this.link = link;
    this.loop = loop;
    this.tick = tick;
    this.other = other;
    ours = sendsText ? pack() : new byte[0];
    ByteLog stream = new ByteLog();
    stream.add(ByteBuffer.allocate(Integer.BYTES).putInt(ours.length).array(), 0);
    stream.add(ours, 0);
    link.trade(stream, Integer.BYTES + MOST_PACKED_BYTES);
  }

  private byte[] pack() {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (Writer text =
        new BufferedWriter(new OutputStreamWriter(new DeflaterOutputStream(packed), US_ASCII))) {
      loop.rollback().snapshot(tick).writeTo(text);
    } catch (IOException | IllegalArgumentException noLongerKept) {
      return new byte[0];
    }
    return packed.size() > MOST_PACKED_BYTES ? new byte[0] : packed.toByteArray();
  }

  void exchange(long elapsedNanos) {
    waitedNanos += elapsedNanos;
    link.send(Packet.MISMATCH, Long.MAX_VALUE, tick);
  }

  boolean isOverdue() {
    return waitedNanos > PATIENCE_NANOS;
  }

  boolean hasSentAll() {
    return link.outbox.acknowledged() == link.outbox.stream.end();
  }

  boolean hasTheirs() {
    ByteLog stream = link.inbox.stream;
    return stream.end() >= Integer.BYTES
        && stream.end() - Integer.BYTES == ByteBuffer.wrap(stream.copy(0, Integer.BYTES)).getInt();
  }

  String report() {
    ByteLog stream = link.inbox.stream;
    String mine = unpack(ours);
    String theirs =
        !mine.isEmpty() && hasTheirs() ? unpack(stream.copy(Integer.BYTES, stream.end())) : "";
    String fields =
        mine.isEmpty() || theirs.isEmpty()
            ? " The two states could not be traded: the line failed, time ran out, or a state was too large or no longer kept. Compare the replays of the two recordings."
            : " The first fields that differ:" + Differences.between(mine, theirs, other);
    String suspects = loop.probe().suspects();
    return "Mismatch: this side's game differs from "
        + other
        + "'s after tick "
        + tick
        + "."
        + fields
        + "\nEither the sides run different builds, or the game is not deterministic: play it with -Dloopsmith.verify=true."
        + (suspects.isEmpty() ? "" : "\n" + suspects);
  }

  /** Returns an empty text if the bytes are none, damaged or too many. */
  private static String unpack(byte[] packed) {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    byte[] buffer = new byte[8192];
    try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
      for (int count = in.read(buffer); count > 0; count = in.read(buffer)) {
        if (text.size() + count > MOST_TEXT_BYTES) {
          return "";
        }
        text.write(buffer, 0, count);
      }
      return text.toString("ISO-8859-1");
    } catch (IOException damaged) {
      return "";
    }
  }
}
