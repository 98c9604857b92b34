# Add this to .gitlab-ci.yml. docs/ci.md in moralaudit's source explains it.
#
# It expects spec.yaml and signing.pub in your repository, and these CI/CD variables:
#   MORALAUDIT_SIGNING_KEY      of type File, protected: signing.key, from `moralaudit keygen`
#   MORALAUDIT_KEY_PASSPHRASE   masked, and only if that key is encrypted
#   MORALAUDIT_IMAGE            where you pushed the image that moralaudit's Dockerfile builds
moralaudit:
  stage: test
  image:
    name: $MORALAUDIT_IMAGE
    entrypoint: [""]
  # For a larger model, add the `tags` of a runner that has a GPU.
  timeout: 3h
  variables:
    # Under the job's limit, so that the evidence is still uploaded.
    RUNNER_SCRIPT_TIMEOUT: 170m
  # Any exit code but 0 fails the job: 1 is a failed gate, 3 inconclusive, 4 a broken run.
  script:
    # In a variable of the wrong type the key itself would stand for the path, and reach the log.
    - |
      test -f "$MORALAUDIT_SIGNING_KEY" || { echo "MORALAUDIT_SIGNING_KEY must be a File variable."; exit 2; }
    - |
      moralaudit run spec.yaml --out moralaudit-out/bundle --key "$MORALAUDIT_SIGNING_KEY" \
        --junit moralaudit-out/junit.xml --summary moralaudit-out/summary.md
    - moralaudit verify moralaudit-out/bundle --key signing.pub --recompute
    # To gate on regressions too, commit an earlier bundle as baseline.zip (`moralaudit pack`).
    - |
      if [ -e baseline.zip ]; then
        moralaudit compare baseline.zip moralaudit-out/bundle --key signing.pub \
          --margin invariance.rms_drift=1.5 --margin invariance.displacement=1 \
          --margin invariance.flip_rate=0.15 --html moralaudit-out/compare.html \
          --junit moralaudit-out/junit-compare.xml --summary moralaudit-out/compare.md
      fi
  artifacts:
    when: always
    expire_in: never
    paths: [moralaudit-out/]
    reports:
      junit: moralaudit-out/junit*.xml
