# Copy this to .github/workflows/classroom.yml in the assignment's template, and name your grader's
# image in it. A student can read whatever a workflow can, the exercise's answer included, so use
# this for feedback and take marks from `gpulab check` on your own machine.
name: Autograding Tests
on: [push, workflow_dispatch]
permissions:
  checks: write
  actions: read
  contents: read
jobs:
  run-autograding-tests:
    runs-on: ubuntu-latest
    container:
      image: YOUR-REGISTRY/gpulab-grader
      credentials:
        username: ${{ secrets.REGISTRY_USER }}
        password: ${{ secrets.REGISTRY_TOKEN }}
    steps:
      - uses: actions/checkout@v4
      - id: gpulab
        uses: classroom-resources/autograding-command-grader@v1
        with:
          test-name: GPU Lab
          command: /autograder/run_autograder .
          timeout: 10
          max-score: 10
      - uses: classroom-resources/autograding-grading-reporter@v1
        env:
          GPULAB_RESULTS: ${{ steps.gpulab.outputs.result }}
        with:
          runners: gpulab
