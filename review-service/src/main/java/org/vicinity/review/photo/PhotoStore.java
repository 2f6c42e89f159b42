package org.vicinity.review.photo;

import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;
import org.vicinity.pictures.Pictures;
import org.vicinity.pictures.Size;
import org.vicinity.places.Outage;
import org.vicinity.places.PhotoId;
import org.vicinity.store.photo.Photo;
import software.amazon.awssdk.auth.credentials.AwsBasicCredentials;
import software.amazon.awssdk.auth.credentials.StaticCredentialsProvider;
import software.amazon.awssdk.core.checksums.RequestChecksumCalculation;
import software.amazon.awssdk.core.checksums.ResponseChecksumValidation;
import software.amazon.awssdk.core.exception.SdkException;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.http.urlconnection.UrlConnectionHttpClient;
import software.amazon.awssdk.regions.Region;
import software.amazon.awssdk.services.s3.S3Client;
import software.amazon.awssdk.services.s3.S3Configuration;
import software.amazon.awssdk.services.s3.model.NoSuchBucketException;
import software.amazon.awssdk.services.s3.model.NoSuchKeyException;
import software.amazon.awssdk.services.s3.model.S3Object;
import software.amazon.awssdk.services.s3.presigner.S3Presigner;

/** Clients can write only under {@code uploads/}, and nothing there is ever served. Failures leave as an {@link Outage}. */
@Component
final class PhotoStore {
    static final Duration UPLOAD_WINDOW = Duration.ofMinutes(5);

    private static final String UPLOADS = "uploads/";
    private static final Duration TIMEOUT = Duration.ofSeconds(10);

    private final S3Client s3;
    private final S3Presigner presigner;
    private final String bucket;

    record Upload(String name, long bytes, Instant arrivedAt) {}

    PhotoStore(ObjectSettings settings) {
        var credentials = StaticCredentialsProvider.create(
                AwsBasicCredentials.create(settings.accessKey(), settings.secretKey()));
        var pathStyle = S3Configuration.builder()
                .pathStyleAccessEnabled(true)
                .chunkedEncodingEnabled(false)
                .build();
        this.bucket = settings.bucket();
        this.s3 = S3Client.builder()
                .endpointOverride(settings.endpoint())
                .region(Region.of(settings.region()))
                .credentialsProvider(credentials)
                .serviceConfiguration(pathStyle)
                // Many stores other than Amazon's do not know the newer checksums.
                .requestChecksumCalculation(RequestChecksumCalculation.WHEN_REQUIRED)
                .responseChecksumValidation(ResponseChecksumValidation.WHEN_REQUIRED)
                .httpClientBuilder(UrlConnectionHttpClient.builder().socketTimeout(TIMEOUT))
                .overrideConfiguration(calls -> calls.apiCallTimeout(TIMEOUT))
                .build();
        this.presigner = S3Presigner.builder()
                .endpointOverride(Objects.requireNonNullElse(settings.publicEndpoint(), settings.endpoint()))
                .region(Region.of(settings.region()))
                .credentialsProvider(credentials)
                .serviceConfiguration(pathStyle)
                .build();
    }

    String signUpload(PhotoId id, String contentType, @Nullable Long bytes) {
        return presigner
                .presignPutObject(signed -> signed.signatureDuration(UPLOAD_WINDOW)
                        .putObjectRequest(put -> put.bucket(bucket)
                                .key(UPLOADS + id)
                                .contentType(contentType)
                                .contentLength(bytes)))
                .url()
                .toString();
    }

    /** What has arrived. Makes the bucket if there is none. */
    List<Upload> uploads() {
        return call(() -> {
            try {
                return list(UPLOADS).stream()
                        .map(found ->
                                new Upload(found.key().substring(UPLOADS.length()), found.size(), found.lastModified()))
                        .toList();
            } catch (NoSuchBucketException e) {
                s3.createBucket(create -> create.bucket(bucket));
                return List.of();
            }
        });
    }

    /** Reads one byte past the limit at most, since the object may have been replaced since it was listed. */
    Optional<byte[]> read(Upload upload) {
        return upload.bytes() == 0
                ? Optional.of(new byte[0])
                : get(UPLOADS + upload.name(), "bytes=0-" + Pictures.MAX_BYTES);
    }

    void discard(Upload upload) {
        delete(UPLOADS + upload.name());
    }

    /** Each attempt has keys of its own, so no later one can change what is being served. */
    void write(PhotoId id, int attempt, Size size, byte[] jpeg) {
        call(() -> s3.putObject(
                put -> put.bucket(bucket).key(key(id, attempt, size)).contentType("image/jpeg"),
                RequestBody.fromBytes(jpeg)));
    }

    Optional<byte[]> read(Photo photo, Size size) {
        return get(key(photo.id(), photo.attempt(), size), null);
    }

    void remove(PhotoId id) {
        call(() -> list(folder(id))).forEach(object -> delete(object.key()));
    }

    private Optional<byte[]> get(String key, @Nullable String range) {
        return call(() -> {
            try {
                return Optional.of(
                        s3.getObjectAsBytes(get -> get.bucket(bucket).key(key).range(range))
                                .asByteArrayUnsafe());
            } catch (NoSuchKeyException e) {
                return Optional.empty();
            }
        });
    }

    private List<S3Object> list(String prefix) {
        return s3.listObjectsV2Paginator(list -> list.bucket(bucket).prefix(prefix)).contents().stream()
                .filter(object -> !object.key().endsWith("/"))
                .limit(10_000)
                .toList();
    }

    private void delete(String key) {
        call(() -> s3.deleteObject(delete -> delete.bucket(bucket).key(key)));
    }

    private static String folder(PhotoId id) {
        return "photos/" + id.value().substring(0, 2) + "/" + id + "/";
    }

    private static String key(PhotoId id, int attempt, Size size) {
        return folder(id) + attempt + "-" + size.id() + ".jpg";
    }

    private static <T> T call(Supplier<T> call) {
        try {
            return call.get();
        } catch (SdkException | UncheckedIOException e) {
            throw new Outage("The photo store is not answering", e);
        }
    }
}
